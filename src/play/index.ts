export { type Act, agree, perform, undoTarget } from "./acts.js";
export { resigns, THINKING_TIMES } from "./computer.js";
export { properlyNamed, winByDeclaration } from "./endings.js";
export { AT_ONE_SCREEN } from "./policy.js";
export { atTime, deadlineOf, end, type OfferKind, playMove, type Sitting, sitDown } from "./sitting.js";
