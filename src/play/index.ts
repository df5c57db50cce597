export { type Act, ActRefused, agree, perform, undoTarget } from "./acts.js";
export type { ClockTimes, TimeControl } from "./clock.js";
export { resigns, THINKING_TIMES } from "./computer.js";
export { properlyNamed, winByDeclaration } from "./endings.js";
export { AT_ONE_SCREEN } from "./policy.js";
export { atTime, deadlineOf, end, type Offer, type OfferKind, playMove, type Sitting, sitDown } from "./sitting.js";
