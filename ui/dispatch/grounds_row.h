#pragma once

#include "ui/dispatch/draft.h"

#include <QWidget>

class QComboBox;
class QLineEdit;

namespace tiffin::ui {

class Desk;

/// Why the dispatcher is stepping in. It opens on the likeliest reason, so that Enter alone gives one.
class GroundsRow : public QWidget {
    Q_OBJECT

public:
    GroundsRow(const Draft& draft, const Desk& desk, QWidget* parent = nullptr);

    /// Takes the next reason, or the one before, and goes round at the ends.
    void turn(int by);
    Grounds grounds() const;
    /// For a return, whose reasons are those of a failed delivery.
    EndReason endReason() const;

private:
    QComboBox* m_reasons;
    QLineEdit* m_note;
};

} // namespace tiffin::ui
