import type { FunctionComponent } from "preact";
import { getSetup } from "../api/http";
import type { Setup } from "../api/types";
import { Loading } from "../ui/Message";
import { useLoaded } from "../ui/useLoaded";
import { GameNotLoaded, NotFound } from "./Failures";
import { lazy } from "./lazy";

type Stored = FunctionComponent<{ id: string; setup: Setup; move?: number }>;

const HomePage = lazy(() => import("../home/HomePage"));
const NewGamePage = lazy(() => import("../create/NewGamePage"));
const GamesPage = lazy(() => import("../games/GamesPage"));
const JoinPage = lazy(() => import("../join/JoinPage"));
const GamePage: Stored = lazy(() => import("../game/GamePage"));
const WoodenPage: Stored = lazy(() => import("../wooden/WoodenPage"));
const ReplayPage: Stored = lazy(() => import("../replay/ReplayPage"));
const StartPage = lazy(() => import("../wooden/StartPage"));
const RecordsPage = lazy(() => import("../replay/RecordsPage"));
const LessonPage = lazy(() => import("../learn/LessonPage"));
const SheetPage = lazy(() => import("../learn/SheetPage"));
const RulesPage = lazy(() => import("../rules/RulesPage"));
const ComparisonPage: Stored = lazy(() => import("../rules/ComparisonPage"));
const TrainerPage = lazy(() => import("../trainer/TrainerPage"));

function StoredGame({ id, move, Page }: { id: string; move?: number; Page?: Stored }) {
  const { value: setup, error, reload } = useLoaded(id, () => getSetup(id));
  if (!setup) return error ? <GameNotLoaded error={error} retry={reload} /> : <Loading />;
  if (Page) return <Page id={id} setup={setup} />;
  if (setup.kind === "wooden") return <WoodenPage id={id} setup={setup} />;
  if (setup.kind === "record" || move !== undefined) return <ReplayPage id={id} setup={setup} move={move} />;
  return <GamePage id={id} setup={setup} />;
}

const PLAIN_PAGES = new Map<string, FunctionComponent>([
  ["", HomePage],
  ["/new", NewGamePage],
  ["/games", GamesPage],
  ["/table", StartPage],
  ["/records", RecordsPage],
  ["/learn", LessonPage],
  ["/sheet", SheetPage],
  ["/rules", RulesPage],
  ["/trainer", TrainerPage],
]);

/** The page at a path. Its key stays the same while the page should keep its state, as from move to move. */
export function route(pathname: string) {
  const path = pathname.replace(/\/+$/, "");
  const Page = PLAIN_PAGES.get(path);
  if (Page) return { key: path, page: <Page /> };
  const [, invited] = /^\/join\/([\w-]+)$/.exec(path) ?? [];
  if (invited) return { key: path, page: <JoinPage id={invited} /> };
  const [, compared] = /^\/game\/([\w-]+)\/rules$/.exec(path) ?? [];
  if (compared) return { key: path, page: <StoredGame id={compared} Page={ComparisonPage} /> };
  const [, id, move] = /^\/game\/([\w-]+)(?:\/(\d+))?$/.exec(path) ?? [];
  if (id) return { key: id, page: <StoredGame id={id} move={move === undefined ? undefined : Number(move)} /> };
  return { key: path, page: <NotFound /> };
}
