#pragma once

#include "client/what_if.h"

#include <QFrame>

class QPushButton;
class QSpinBox;

namespace tiffin::ui {

class Label;

/// The fields of a what-if side by side: its day, and how the re-run is to differ from it.
class ChangeBar : public QFrame {
    Q_OBJECT

public:
    explicit ChangeBar(QWidget* dayField);

    /// The change stays as it was, as far as the day allows.
    void setDay(std::shared_ptr<const PastDay> day);
    WhatIfChange change() const;

private:
    void editSettings();
    void reset();
    void showChange();

    std::shared_ptr<const PastDay> m_day;
    std::vector<OtherSetting> m_settings;
    QSpinBox* m_couriers;
    QSpinBox* m_demand;
    QPushButton* m_editSettings;
    QPushButton* m_reset;
    Label* m_dayHint;
    Label* m_couriersHint;
    Label* m_demandHint;
    Label* m_settingsHint;
};

} // namespace tiffin::ui
