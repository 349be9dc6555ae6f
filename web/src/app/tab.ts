// The tab's title and icon, which count the games in which it is the player's turn.

import { effect } from "@preact/signals";
import { turnCount } from "../features/game-list/turns";
import { pageTitle } from "../widgets/navigation";
import { common } from "../words/common";
import drawing from "./favicon.svg?raw";

function iconWith(count: number): string {
  const badge =
    '<circle cx="21" cy="21" r="11" fill="#b23f12"/>' +
    '<text x="21" y="27.5" fill="#fff" font-family="sans-serif" font-size="18" font-weight="bold" ' +
    `text-anchor="middle">${count > 9 ? "+" : count}</text>`;
  return `data:image/svg+xml,${encodeURIComponent(drawing.replace("</svg>", `${badge}</svg>`))}`;
}

export function keepTabCurrent(): void {
  effect(() => {
    document.title = common.withTurns(common.tabTitle(pageTitle.value), turnCount.value);
  });
  const icon = document.querySelector<HTMLLinkElement>("link[rel=icon]");
  if (!icon) return;
  const plain = icon.href;
  effect(() => {
    icon.href = turnCount.value > 0 ? iconWith(turnCount.value) : plain;
  });
}
