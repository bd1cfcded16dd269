#pragma once

#include "ui/dining/room.h"

#include <QWidget>

class QPushButton;

namespace tiffin::ui {

class Label;

/// The tables that wait for a waiter, the longest waiting first, as a row of buttons.
class SummonsBar : public QWidget {
    Q_OBJECT

public:
    explicit SummonsBar(QWidget* parent = nullptr);

    void present(const Room& room, Time now);
    /// Those that do not fit too.
    const QStringList& texts() const { return m_texts; }

signals:
    void picked(tiffin::VisitId visit);

private:
    class SummonsButton;

    std::vector<SummonsButton*> m_buttons;
    QStringList m_texts;
    Label* m_rest;
};

} // namespace tiffin::ui
