#include "ui/manage/section_view.h"

#include "client/client.h"
#include "core/language.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QAbstractButton>
#include <QAction>
#include <QBoxLayout>
#include <QButtonGroup>
#include <QPainter>
#include <QShortcut>
#include <QStackedWidget>
#include <QStyle>

namespace tiffin::ui {

namespace {

int sectionListWidth()
{
    return spokenLanguage() == u"en" ? 184 : 212;
}

class SectionButton : public QAbstractButton {
public:
    explicit SectionButton(const Section& section) : m_icon(section.icon)
    {
        setObjectName(section.name + "Section");
        setText(section.title);
        setCheckable(true);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setFixedHeight(36);
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        if (isChecked() || underMouse() || hasFocus()) {
            paintBox(painter, rect(), 7, isChecked() ? theme().selected : theme().hover,
                     hasFocus() ? theme().ink(Tone::Accent) : QColor());
        }
        const auto mirrored = [this](QRect box) {
            return QStyle::visualRect(layoutDirection(), rect(), box);
        };
        paintIcon(painter, m_icon, mirrored({10, 9, 18, 18}),
                  isChecked() ? theme().ink(Tone::Accent) : theme().mutedText);
        paintText(painter, mirrored(rect().adjusted(38, 0, -6, 0)), text(),
                  fontOf(isChecked() ? TextStyle::Strong : TextStyle::Body),
                  isEnabled() ? theme().text : theme().mutedText);
    }

private:
    Icon m_icon;
};

} // namespace

SectionView::SectionView(Client& client, QWidget* parent)
    : QWidget(parent),
      m_client(client),
      m_buttons(new QButtonGroup(this)),
      m_side(new QVBoxLayout),
      m_pages(new QStackedWidget)
{
    auto* side = new QWidget;
    side->setFixedWidth(sectionListWidth());
    side->setLayout(m_side);
    m_side->setContentsMargins(10, 14, 11, 14);
    m_side->setSpacing(2);
    m_side->addStretch();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(side);
    row->addWidget(m_pages, 1);

    connect(m_buttons, &QButtonGroup::idClicked, this, &SectionView::showPage);
    new QShortcut(Qt::CTRL | Qt::Key_PageDown, this, [this] { step(1); });
    new QShortcut(Qt::CTRL | Qt::Key_PageUp, this, [this] { step(-1); });
}

void SectionView::addSection(Section section)
{
    const auto kind = m_client.caller().kind;
    if (!section.forRestaurants && kind != AccountKind::Administrator &&
        !(section.forDispatchers && kind == AccountKind::Dispatcher))
        return;
    if (!m_heading.isEmpty()) {
        auto* heading = mutedLabel(std::exchange(m_heading, {}), TextStyle::Heading);
        heading->setContentsMargins(10, 12, 0, 4);
        m_side->insertWidget(m_side->count() - 1, heading);
    }
    auto* button = new SectionButton(section);
    m_buttons->addButton(button, static_cast<int>(m_sections.size()));
    m_side->insertWidget(m_side->count() - 1, button);
    auto* show = new QAction(themedIcon(section.icon), section.title, this);
    show->setObjectName("show" + section.name.left(1).toUpper() + section.name.mid(1));
    connect(show, &QAction::triggered, this, [this, name = section.name] { showSection(name); });
    addAction(show);
    m_sections.push_back({std::move(section)});
}

QWidget* SectionView::shownPage() const
{
    return m_pages->currentWidget();
}

void SectionView::showSection(const QString& name)
{
    const auto found =
        std::ranges::find(m_sections, name, [](const Entry& entry) { return entry.section.name; });
    if (found != m_sections.end())
        showPage(static_cast<int>(found - m_sections.begin()));
}

void SectionView::showEvent(QShowEvent*)
{
    if (m_pages->count() == 0 && hasSections())
        showPage(0);
}

void SectionView::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const auto mirrored = [this](QRect box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(mirrored({sectionListWidth() - 1, 0, 1, height()}), theme().line);
}

void SectionView::showPage(int index)
{
    auto& [section, page] = m_sections[static_cast<std::size_t>(index)];
    if (!page) {
        page = section.make();
        m_pages->addWidget(page);
    }
    m_buttons->button(index)->setChecked(true);
    m_pages->setCurrentWidget(page);
    setFocusProxy(page);
    // The arrow keys go on through the side list.
    if (!m_buttons->buttons().contains(qobject_cast<QAbstractButton*>(window()->focusWidget())))
        page->setFocus();
    emit pageShown();
}

void SectionView::step(int by)
{
    if (const auto count = static_cast<int>(m_sections.size()); count > 0)
        showPage((m_buttons->checkedId() + by + count) % count);
}

} // namespace tiffin::ui
