import { render } from "preact";
import { App } from "./ui/App";
import "./ui/style.css";
import "./ui/windows.css";

render(<App />, document.body.appendChild(document.createElement("main")));
