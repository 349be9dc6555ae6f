import { address, navigate } from "../ui/navigation";

const ALL = ["moves", "review", "region", "count", "about"] as const;

export type Panel = (typeof ALL)[number];

/** The panel that the address names. The computer says nothing about a game that goes on. */
export function usePanel(isOver: boolean) {
  const panels: readonly Panel[] = isOver ? ALL : ["moves", "about"];
  const { pathname, searchParams } = address.value;
  return {
    panels,
    panel: panels.find((name) => name === searchParams.get("show")) ?? "moves",
    setPanel: (panel: Panel) => navigate(panel === "moves" ? pathname : `${pathname}?show=${panel}`, { replace: true }),
  };
}
