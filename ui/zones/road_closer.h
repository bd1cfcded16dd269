#pragma once

#include "geo/street_stretches.h"
#include "ui/zones/side_panel.h"

#include <set>

namespace tiffin::ui {

class EndField;
class Suggestions;

/// Closes streets that are named, or stretches that are picked on the map.
class RoadCloser : public SidePanel {
    Q_OBJECT

public:
    explicit RoadCloser(DispatchView& view);

protected:
    void submit() override;

private:
    class Picker;

    void suggest();
    void take(int row, bool byTab);
    void toggle(const geo::StreetStretch& stretch);
    QString names() const;
    QString districtOf(const geo::StreetStretch& stretch) const;

    std::shared_ptr<const geo::StreetMap> m_map;
    /// Each street's name once, by its search key.
    std::set<std::pair<QString, QString>> m_streets;
    std::vector<geo::StreetStretch> m_offered;
    std::vector<geo::StreetStretch> m_picked;
    Picker* m_picker;
    QLineEdit* m_street;
    Suggestions* m_suggestions;
    EndField* m_end;
    Label* m_summary;
};

} // namespace tiffin::ui
