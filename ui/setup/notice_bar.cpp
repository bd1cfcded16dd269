#include "ui/setup/notice_bar.h"

#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>
#include <QStyle>

namespace tiffin::ui {

NoticeBar::NoticeBar(const char* name, Icon icon, Tone tone, QWidget* parent)
    : QWidget(parent), m_icon(icon), m_tone(tone), m_text(new Label), m_row(new QHBoxLayout(this))
{
    setObjectName(name);
    m_text->setWordWrap(true);
    auto* dismiss = new QPushButton(themedIcon(Icon::Close), {});
    dismiss->setObjectName("dismiss");
    dismiss->setAccessibleName(tr("Dismiss"));
    dismiss->setToolTip(tr("Dismiss"));
    setVariant(dismiss, Variant::Quiet);
    m_row->setContentsMargins(8, 5, 8, 6);
    m_row->setSpacing(8);
    m_row->addSpacing(43);
    m_row->addWidget(m_text, 1);
    m_row->addWidget(dismiss);
    connect(dismiss, &QPushButton::clicked, this, [this] {
        hide();
        emit dismissed();
    });
    hide();
}

void NoticeBar::tell(const QString& text)
{
    if (text != m_text->text() && window()->isVisible())
        announce(this, text);
    m_text->setText(text);
    setHidden(text.isEmpty());
}

QString NoticeBar::text() const
{
    return isHidden() ? QString() : m_text->text();
}

QPushButton* NoticeBar::addButton(const char* name, const QString& text)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    m_row->insertWidget(m_row->count() - 1, button);
    return button;
}

void NoticeBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().wash(m_tone));
    painter.fillRect(0, height() - 1, width(), 1, theme().line);
    paintIcon(painter, m_icon, QStyle::visualRect(layoutDirection(), rect(), {18, height() / 2 - 9, 18, 18}),
              theme().ink(m_tone));
}

} // namespace tiffin::ui
