#pragma once

#include "ui/widgets/icons.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace tiffin::ui {

class Label;
class Toast;

/// A title and a line about it, with buttons at the far end, above a body.
class FormPage : public QWidget {
    Q_OBJECT

public:
    FormPage(const QString& title, const QString& subtitle, QWidget* parent = nullptr);

    QBoxLayout& body() const { return *m_body; }
    Toast& toast() const { return *m_toast; }
    void setSubtitle(const QString& subtitle);
    /// `name` is its object name.
    QPushButton* addButton(const char* name, const QString& text, std::optional<Icon> icon = {},
                           Variant variant = Variant::Plain);

private:
    Label* m_subtitle;
    QBoxLayout* m_heading;
    QBoxLayout* m_body;
    Toast* m_toast;
};

/// `name` is its object name.
QPushButton* makeFormButton(const char* name, const QString& text, std::optional<Icon> icon = {},
                            Variant variant = Variant::Plain);

} // namespace tiffin::ui
