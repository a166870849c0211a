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
  - resources/licences
  - '!node_modules/better-sqlite3/{deps,src,binding.gyp}'
  - '!node_modules/node-addon-api'

afterPack: scripts/setup/check-package.mjs

electronFuses:
  # The command line runs this way.
  runAsNode: true
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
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
  # scripts/deb.ts makes the deb.
  target: [tar.gz, AppImage]
  # The system is written out for each, because electron-builder's own name for it is the build host's.
  # A list with nothing but exclusions would take in the whole project.
  files: [out/**, '!node_modules/better-sqlite3/prebuilds/!(linux-${arch}.node)']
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
  files: [out/**, '!node_modules/better-sqlite3/prebuilds/!(win32-${arch}.node)']
  icon: resources/icon.png
  extraFiles:
    # Beside Sideboard.exe, the name would start that instead.
    - from: resources/command/windows.cmd
      to: bin/sideboard.cmd

nsis:
  # File associations need it.
  perMachine: true

mac:
  target: { target: dmg, arch: [arm64, x64] }
  files: [out/**, '!node_modules/better-sqlite3/prebuilds/!(darwin-${arch}.node)']
  icon: resources/icon.png
  category: public.app-category.board-games
  # Setting the fuses breaks Electron's own signature, and Apple silicon runs nothing without one.
  identity: '-'
  hardenedRuntime: false
  extraResources:
    - from: resources/command/mac.sh
      to: sideboard
