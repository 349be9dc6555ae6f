import type { ComponentType, FunctionComponent } from "preact";
import { Reload } from "../widgets/Failures";
import { Loading } from "../widgets/Message";
import { useLoaded } from "../widgets/useLoaded";
import { shellWords } from "../words/shell";

/** A page that is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let Page: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const { error } = useLoaded("", async () => (Page = (await load()).default));
    if (Page) return <Page {...props} />;
    // Browsers remember a failed import, and an upgraded server has other chunks: only a reload helps.
    return error ? <Reload {...shellWords.outdated} /> : <Loading />;
  };
}
