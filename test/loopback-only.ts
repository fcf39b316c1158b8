import { refused } from "./support/loopback-guard.js";

function failIfRefused() {
  const [error] = refused.splice(0);
  if (error) throw error;
}

afterEach(failIfRefused);
afterAll(failIfRefused);
