import { defineCommands } from "../definition";
import { container, helpSubcommand } from "../help";
import { queryCommands } from "./queries";
import { userCommands } from "./users";

export const aclCommands = defineCommands("server", [
  container("ACL", "6.0.0", "Manage users and what each may do."),
  ...userCommands,
  ...queryCommands,
  helpSubcommand("ACL", "6.0.0"),
]);
