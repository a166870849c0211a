appId: app.sideboard.desktop
productName: Sideboard
directories:
  output: dist
  buildResources: resources

artifactName: sideboard-${version}-${os}-${arch}.${ext}

# better-sqlite3 ships binaries that load in Electron as they are.
npmRebuild: false

files:
  - out/**
  - data/**
  - resources/{icon.svg,window-icon.png}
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

# Each system's icon is made from resources/icon.png, and serves for decks too.
linux:
  target: [tar.gz, deb, AppImage]
  icon: resources/icon.png
  category: Game
  maintainer: The Sideboard maintainers
  executableName: sideboard-app
  syncDesktopName: true
  extraFiles:
    - from: resources/command/linux.sh
      to: sideboard

win:
  target: nsis
  icon: resources/icon.png
  extraFiles:
    # Beside Sideboard.exe, the name would start that instead.
    - from: resources/command/windows.cmd
      to: bin/sideboard.cmd

nsis:
  # File associations need it.
  perMachine: true

mac:
  target: dmg
  icon: resources/icon.png
  category: public.app-category.board-games
  # Setting the fuses breaks Electron's own signature, and Apple silicon runs nothing without one.
  identity: '-'
  hardenedRuntime: false
  extraResources:
    - from: resources/command/mac.sh
      to: sideboard
