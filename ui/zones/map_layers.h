#pragma once

#include "ui/zones/layer_pictures.h"

#include <QObject>
#include <QPointer>

#include <map>
#include <set>

class QAction;

namespace tiffin::ui {

class LayerLegend;
class MapView;
class PictureSheet;
class Refresher;

/// The map's layers: their switches, which are remembered, and what each shows.
class MapLayers : public QObject {
    Q_OBJECT

public:
    MapLayers(Desk& desk, MapView& map);

    /// One for each layer, in order.
    const QList<QAction*>& switches() const { return m_switches; }
    const Picture& picture() const;

    /// While zones are worked on they show, whatever their switch says. The chosen one is lit.
    void setChosenZone(std::optional<ZoneId> zone);
    /// While the editor lives, it draws this one itself.
    void setEditedZone(ZoneId zone, const QObject* editor);

private:
    void addSwitch(Layer layer);
    void toggle(Layer layer, bool on);
    bool isOn(Layer layer) const;
    void refresh();
    template <class Query, class Depict>
    void ask(Layer layer, Query query, Depict depict);
    void compose();

    Desk& m_desk;
    PictureSheet* m_sheet;
    LayerLegend* m_legend;
    Refresher* m_refresher;
    QList<QAction*> m_switches;
    std::map<Layer, LayerContent> m_contents;
    /// A layer is not asked for again before its answer has come.
    std::set<Layer> m_asked;
    std::optional<ZoneId> m_chosen;
    ZoneId m_edited;
    QPointer<const QObject> m_editor;
};

} // namespace tiffin::ui
