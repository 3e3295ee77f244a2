// Imported before anything else, so that an old Node gets one clear line and not a failure deep inside a tool.
const [major, minor] = process.versions.node.split(".").map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Building Rollcode needs Node 20.19 or later, but this is Node ${process.versions.node}.`);
  process.exit(1);
}
