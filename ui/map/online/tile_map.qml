import QtLocation
import QtQuick

Map {
    id: map

    required property string tiles
    required property string cacheFolder
    required property string userAgent
    property size wanted

    // It has no size until it is on the user's server, since it starts on one of Qt's choosing.
    readonly property bool onOwnServer: activeMapType.style === MapType.CustomMap
    width: onOwnServer ? wanted.width : 0
    height: onOwnServer ? wanted.height : 0
    color: "transparent"
    copyrightsVisible: false

    function useOwnServer(): void {
        for (const type of supportedMapTypes) {
            if (type.style === MapType.CustomMap)
                activeMapType = type;
        }
    }
    onSupportedMapTypesChanged: useOwnServer()
    Component.onCompleted: useOwnServer()

    plugin: Plugin {
        name: "osm"

        PluginParameter { name: "osm.useragent"; value: map.userAgent }
        PluginParameter { name: "osm.mapping.custom.host"; value: map.tiles }
        PluginParameter { name: "osm.mapping.providersrepository.disabled"; value: true }
        PluginParameter { name: "osm.mapping.prefetching_style"; value: "NoPrefetching" }
        PluginParameter { name: "osm.mapping.cache.directory"; value: map.cacheFolder }
        PluginParameter { name: "osm.mapping.cache.disk.size"; value: 500 * 1024 * 1024 }
    }
}
