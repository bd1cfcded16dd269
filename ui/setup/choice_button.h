#pragma once

#include "ui/widgets/icons.h"

#include <QAbstractButton>

namespace tiffin::ui {

/// A wide button with an icon, a title and a line of explanation. Enter presses it too.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    enum class Look : std::uint8_t { Leading, Card, Row };

    ChoiceButton(Icon icon, const QString& title, QString detail, Look look, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Icon m_icon;
    QString m_title;
    QString m_detail;
    Look m_look;
};

} // namespace tiffin::ui
