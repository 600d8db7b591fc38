import { chromium } from "@playwright/test";

export const launchOptions = { executablePath: process.env.CHROMIUM || undefined };

export const launch = (args = []) => chromium.launch({ ...launchOptions, args });
