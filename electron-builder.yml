appId: app.sideboard.desktop
productName: Sideboard
directories:
  output: dist
  buildResources: resources

# better-sqlite3 ships binaries that load in Electron as they are.
npmRebuild: false

files:
  - out/**
  - data/**
  - resources/window-icon.png
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  - '!node_modules/node-addon-api'

electronFuses:
  # The command line runs this way.
  runAsNode: true
  onlyLoadAppFromAsar: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false

fileAssociations:
  - ext: dck
    name: SdA deck
    description: Lord of the Rings TCG deck
    mimeType: application/x-sda-deck
    role: Editor

linux:
  category: Game
  executableName: sideboard-app
  syncDesktopName: true
  extraFiles:
    - from: resources/sideboard.sh
      to: sideboard

nsis:
  # File associations need it.
  perMachine: true
