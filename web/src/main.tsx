import "./app/styles/tokens.css";
import "./app/styles/base.css";
import "./app/styles/buttons.css";
import "./app/styles/fields.css";
import "./app/styles/surfaces.css";
import { render } from "preact";
import { installForPlayers } from "./app/install";
import { Shell } from "./app/Shell";
import { keepTabCurrent } from "./app/tab";
import { keepSending } from "./app/unsent";
import { keepMyGamesLive } from "./features/game-list/myGames";
import { keepNameOnServer } from "./features/player/name";

keepSending();
keepMyGamesLive();
keepNameOnServer();
keepTabCurrent();
installForPlayers();
render(<Shell />, document.getElementById("app") ?? document.body);
