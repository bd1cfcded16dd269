#pragma once

#include "protocol/zone.h"
#include "ui/dispatch/parts/pane.h"

namespace tiffin::ui {

class DispatchView;
class MapLayers;
class RecordTable;

/// The city's zones with their terms, and all that can be done with one.
class ZonePane : public Pane {
    Q_OBJECT

public:
    ZonePane(DispatchView& view, MapLayers& layers);

    /// Null unless the pane shows and a row is chosen.
    const Zone* chosen() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addCommands();
    void refresh();
    void followChoice();
    void edit(const Zone& zone);
    void remove(const Zone& zone);

    DispatchView& m_view;
    MapLayers& m_layers;
    RecordTable* m_table;
    /// Those that need a chosen zone.
    QList<QAction*> m_zoneActions;
    QAction* m_pause = nullptr;
};

/// Adds an action to the screen, where its key, the menus and the palette reach it.
QAction* addScreenAction(DispatchView& view, const char* name, const QString& text, const QKeySequence& key,
                         std::function<void()> act);

} // namespace tiffin::ui
