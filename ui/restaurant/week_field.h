#pragma once

#include "protocol/catalog.h"
#include "ui/forms/form.h"

namespace tiffin::ui {

class HoursField;

/// A line of times for each weekday, kept in step with the same hours as text. Hours that differ from week to
/// week can be changed only as text.
class WeekField : public Form {
    Q_OBJECT

public:
    explicit WeekField(const City& city);

    HoursField& hours() const { return *m_hours; }

private:
    void readText();
    void writeText();

    City m_city;
    /// From Monday.
    std::array<QLineEdit*, 7> m_days{};
    HoursField* m_hours;
    bool m_writing = false;
};

} // namespace tiffin::ui
