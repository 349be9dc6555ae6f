import type { ComponentType, FunctionComponent } from "preact";
import { useLoaded } from "../ui/useLoaded";
import { Loading } from "../ui/Message";
import { Reload } from "./Failures";
import { shell } from "../words/shell";

/** A page that is fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): FunctionComponent<Props> {
  let Page: ComponentType<Props> | undefined;
  return function Lazy(props) {
    const { error } = useLoaded("", async () => (Page = (await load()).default));
    if (Page) return <Page {...props} />;
    // Browsers remember a failed import, and an upgraded server has other chunks: only a reload helps.
    return error ? <Reload {...shell.outdated} /> : <Loading />;
  };
}
