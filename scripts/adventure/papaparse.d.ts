// oxlint-disable-next-line typescript/triple-slash-reference -- Ambient typings cannot be imported.
/// <reference path="../../src/model/core/papaparse.d.ts" />
