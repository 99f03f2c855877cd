export { downloadFiles } from "./download";
export { FileControls } from "./FileControls";
