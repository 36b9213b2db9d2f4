import { render } from "preact";
import { App } from "./App";
import "./base.css";
import "./pages.css";

render(<App />, document.body);
