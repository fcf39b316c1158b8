export { type OtelEventsOptions, otelEvents } from "../otel.js";
