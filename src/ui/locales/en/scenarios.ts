import { gather } from "../../gather";

export const scenarios = gather<object>(
  import.meta.glob("./scenarios/*.ts", { eager: true, import: "default" }),
);
