/** Runs in jest's own process, so that workers and the processes that tests start inherit the settings. */
export default function offlineEnv(): void {
  process.env.AWS_EC2_METADATA_DISABLED = "true";
  // Any one of these would send every run to LangSmith.
  for (const name of ["LANGSMITH_TRACING", "LANGSMITH_TRACING_V2", "LANGCHAIN_TRACING", "LANGCHAIN_TRACING_V2"]) {
    delete process.env[name];
  }
}
