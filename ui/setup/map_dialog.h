#pragma once

#include "geo/street_map.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/job.h"

namespace tiffin::ui {

class MapChooser;

/// Adds a street map to a city that is at work, or replaces the one that it has.
class MapDialog : public FormDialog {
    Q_OBJECT

public:
    /// Stores the map as the city's. It is called on another thread.
    using Saver = std::function<Result<>(const geo::StreetMap&, const Progress&)>;

    MapDialog(Client& client, Saver save, QWidget* parent);
    ~MapDialog() override;

private:
    void take(const std::shared_ptr<const geo::StreetMap>& map);

    Client& m_client;
    Saver m_save;
    Job m_job;
    MapChooser* m_chooser;
    /// The map that the user was last warned about, and may now insist on.
    std::shared_ptr<const geo::StreetMap> m_warnedOf;
};

} // namespace tiffin::ui
