// Rewrites the scribe's decoder, in the file that is named. Its weights stay as they are.
//
// As published, it unpacks its whole table of tokens to 38 MB of floats at every step, to score them.
// Scoring a slice at a time gives the same scores sooner, and in far less memory. It takes one token a step.
import { readFileSync, writeFileSync } from "node:fs";
import schema from "../../node_modules/onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js";

const { ModelProto, AttributeProto } = schema.onnx;
const { INT, INTS } = AttributeProto.AttributeType;
const SLICES = 32;

/** @typedef {import("../../node_modules/onnxruntime-web/lib/onnxjs/ort-schema/protobuf/onnx.js").onnx.INodeProto} Node */

/** @type {(opType: string, input: string[], output: string[], settings?: Record<string, number>) => Node} */
function node(opType, input, output, settings = {}) {
  const attribute = Object.entries(settings).map(([name, i]) => ({ name, i, type: INT }));
  return { opType, input, output, attribute };
}

/** @param {Node[]} nodes those of one branch, which ends in Transpose, DequantizeLinear and MatMul */
function withSlicedScoring(nodes) {
  /** @param {string} output */
  function takeMakerOf(output) {
    const at = nodes.findIndex((each) => each.output?.includes(output));
    if (at < 0) throw new Error(`The decoder has no ${output}.`);
    return nodes.splice(at, 1)[0].input ?? [];
  }
  const [state, unpacked] = takeMakerOf("logits");
  const [turned, ...packing] = takeMakerOf(unpacked);
  const [table] = takeMakerOf(turned);
  const slices = Array.from({ length: SLICES }, (_, number) => `slice-${number}`);
  const scores = slices.map((slice) => `${slice}-scores`);
  return [
    ...nodes,
    node("Flatten", [state], ["state-row"]),
    node("Split", [table], slices),
    ...slices.flatMap((slice, number) => [
      node("DequantizeLinear", [slice, ...packing], [`${slice}-unpacked`]),
      node("Gemm", ["state-row", `${slice}-unpacked`], [scores[number]], { transB: 1 }),
    ]),
    node("Concat", scores, ["scores"], { axis: 1 }),
    {
      opType: "Constant",
      output: ["first-axis"],
      attribute: [{ name: "value_ints", type: INTS, ints: [0] }],
    },
    node("Unsqueeze", ["scores", "first-axis"], ["logits"]),
  ];
}

const file = process.argv[2];
const model = ModelProto.decode(readFileSync(file));
// Its one node is an If, with a branch for the first step and one for the rest.
for (const { g: branch } of model.graph?.node?.[0].attribute ?? [])
  if (branch?.node) branch.node = withSlicedScoring(branch.node);
writeFileSync(file, ModelProto.encode(model).finish());
