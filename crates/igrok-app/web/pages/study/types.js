// The answers of the routes that only Study calls.

/** @typedef {{}} StudyRoutes */

export {};
