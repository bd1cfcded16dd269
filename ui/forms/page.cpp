#include "ui/forms/page.h"

#include "ui/forms/wrapping_row.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

FormPage::FormPage(const QString& title, const QString& subtitle, QWidget* parent)
    : QWidget(parent),
      m_subtitle(mutedLabel(subtitle)),
      m_heading(new WrappingRow),
      m_body(new QVBoxLayout(this)),
      m_toast(new Toast(this))
{
    auto* titles = new QVBoxLayout;
    titles->setSpacing(2);
    titles->addWidget(new Label(title, TextStyle::Display));
    titles->addWidget(m_subtitle);
    m_heading->setSpacing(8);
    m_heading->addLayout(titles, 1);
    m_body->setContentsMargins(20, 16, 20, 16);
    m_body->setSpacing(14);
    m_body->addLayout(m_heading);
}

void FormPage::setSubtitle(const QString& subtitle)
{
    m_subtitle->setText(subtitle);
}

QPushButton* FormPage::addButton(const char* name, const QString& text, std::optional<Icon> icon,
                                 Variant variant)
{
    auto* button = makeFormButton(name, text, icon, variant);
    m_heading->addWidget(button);
    return button;
}

QPushButton* makeFormButton(const char* name, const QString& text, std::optional<Icon> icon, Variant variant)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    if (icon)
        button->setIcon(variant == Variant::Primary ? themedIconOnInk(*icon) : themedIcon(*icon));
    setVariant(button, variant);
    return button;
}

} // namespace tiffin::ui
