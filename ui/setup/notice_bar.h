#pragma once

#include "ui/widgets/icons.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class Label;

/// A strip with a sentence and its remedies, which stays until it is dealt with or dismissed. It starts
/// hidden.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar(const char* name, Icon icon, Tone tone, QWidget* parent = nullptr);

    /// An empty text hides it.
    void tell(const QString& text);
    QString text() const;
    QPushButton* addButton(const char* name, const QString& text);

signals:
    void dismissed();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Icon m_icon;
    Tone m_tone;
    Label* m_text;
    QBoxLayout* m_row;
};

} // namespace tiffin::ui
