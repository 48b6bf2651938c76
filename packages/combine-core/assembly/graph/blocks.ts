// The control-flow graph, which the reader has found. A block's detail is its position in `blocks`.
export { blocks, predecessor, predecessorCount } from "../../../ir/assembly/model/blocks.ts";
