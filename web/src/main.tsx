import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/surfaces.css";
import { render } from "preact";
import { Shell } from "./shell/Shell";

render(<Shell />, document.getElementById("app") ?? document.body);
