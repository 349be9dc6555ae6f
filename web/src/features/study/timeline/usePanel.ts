import { address, navigate } from "../../../widgets/navigation";

const ALL = ["moves", "review", "region", "count", "about"] as const;

export type ReplayPanel = (typeof ALL)[number];

/** The panel that the address names. The computer says nothing about a game that goes on. */
export function usePanel(isOver: boolean) {
  const panels: readonly ReplayPanel[] = isOver ? ALL : ["moves", "about"];
  const { pathname, searchParams } = address.value;
  return {
    panels,
    panel: panels.find((name) => name === searchParams.get("show")) ?? "moves",
    setPanel: (panel: ReplayPanel) =>
      navigate(panel === "moves" ? pathname : `${pathname}?show=${panel}`, { replace: true }),
  };
}
