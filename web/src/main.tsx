import "./app/styles/tokens.css";
import "./app/styles/base.css";
import "./app/styles/buttons.css";
import "./app/styles/fields.css";
import "./app/styles/surfaces.css";
import { render } from "preact";
import { Shell } from "./app/Shell";
import { keepSending } from "./app/unsent";

keepSending();
render(<Shell />, document.getElementById("app") ?? document.body);
