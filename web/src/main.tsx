import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/buttons.css";
import "./styles/fields.css";
import "./styles/surfaces.css";
import { render } from "preact";
import { Shell } from "./shell/Shell";
import { keepSending } from "./shell/unsent";

keepSending();
render(<Shell />, document.getElementById("app") ?? document.body);
