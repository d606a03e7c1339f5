// Stands in for a right solver, by asking skirmish.

/** @param {string} input */
exports.show = (input) => console.log(String(require('child_process').execFileSync('skirmish', ['solve', '-q'], { input })));
