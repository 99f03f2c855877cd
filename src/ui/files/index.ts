export { downloadFiles } from "./download";
