export { FileControls } from "./FileControls";
