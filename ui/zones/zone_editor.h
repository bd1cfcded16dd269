#pragma once

#include "ui/zones/side_panel.h"

class QComboBox;

namespace tiffin::ui {

class MoneyField;
class OutlineTool;

/// A zone's name and terms, beside its outline on the map.
class ZoneEditor : public SidePanel {
    Q_OBJECT

public:
    /// A zone with no id is new.
    ZoneEditor(DispatchView& view, const Zone& zone);

protected:
    void submit() override;
    void refuse(const Error& error) override;

private:
    void addTerms(const Zone& zone);
    void describeOutline();

    ZoneId m_id;
    int m_version;
    OutlineTool* m_tool;
    QLineEdit* m_name;
    MoneyField* m_fee = nullptr;
    MoneyField* m_minimum = nullptr;
    QComboBox* m_mode = nullptr;
    Label* m_outline = nullptr;
};

} // namespace tiffin::ui
