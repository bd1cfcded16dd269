#include "ui/shell/top_bar.h"

#include "client/simulation_controls.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/parts/pane.h"
#include "ui/dispatch/parts/strip.h"
#include "ui/shell/clock_controls.h"
#include "ui/shell/figures.h"
#include "ui/widgets/label.h"
#include "ui/widgets/painting.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QToolTip>

namespace tiffin::ui {

namespace {

constexpr int barMargin = 12;
constexpr int logoSide = 30;

} // namespace

TopBar::TopBar(Desk& desk, QWidget* parent)
    : QWidget(parent),
      m_views(new QButtonGroup(this)),
      m_search(makeIconButton("search", Icon::Search, tr("Find anything (Ctrl+K)"))),
      m_clock(new ClockControls(desk))
{
    setFixedHeight(52);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(barMargin, 0, barMargin - 4, 1);
    row->setSpacing(0);
    addName(row, desk.view().city().name);
    connect(&desk.client(), &Client::eventApplied, this, [this](const Event& event) {
        event.forEachPut<City>(
            [this](const City& city) { m_names->findChild<Label*>("cityOnShow")->setText(city.name); });
    });
    addViews(row);
    const auto allowed = viewsOf(desk.client().caller());
    for (auto* button : m_views->buttons()) {
        if (std::ranges::count(allowed, static_cast<View>(m_views->id(button))) == 0)
            button->hide();
    }
    row->addSpacing(12);
    row->addWidget(makeRule(Qt::Vertical));
    row->addSpacing(16);
    if (std::ranges::count(allowed, View::Dispatch) > 0)
        row->addWidget(new Figures(desk), 1);
    else
        row->addStretch(1);
    row->addSpacing(8);
    row->addWidget(m_search);
    connect(m_search, &QPushButton::clicked, this, &TopBar::paletteAsked);
    row->addSpacing(12);
    row->addWidget(m_clock);
    addTools(row, desk.controls() ? desk.controls()->notes() : QStringList());
}

void TopBar::markView(View view)
{
    m_views->button(static_cast<int>(view))->setChecked(true);
}

void TopBar::addBesideClock(QWidget* tool)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(layout()->indexOf(m_clock), tool);
}

void TopBar::setMenu(QMenu* menu)
{
    auto* button = makeIconButton("menu", Icon::Menu, tr("Menu (F10)"));
    button->setMenu(menu);
    button->setShortcut(Qt::Key_F10);
    layout()->addWidget(button);
}

void TopBar::setSwitcher(QWidget* switcher)
{
    m_switcher = switcher;
    auto* row = static_cast<QBoxLayout*>(layout());
    const int place = row->indexOf(m_names);
    row->insertSpacing(place, 4);
    row->insertWidget(place, switcher);
    resizeEvent(nullptr);
}

void TopBar::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme().panel);
    painter.fillRect(0, height() - 1, width(), 1, theme().line);
    const auto logo = centred(Strip(painter, rect().adjusted(barMargin, 0, -barMargin, -1)).take(logoSide),
                              logoSide, logoSide);
    paintBox(painter, logo, 8, theme().ink(Tone::Accent));
    paintIcon(painter, Icon::Logo, centred(logo, 20, 20), theme().onInk);
}

void TopBar::resizeEvent(QResizeEvent*)
{
    // Any narrower, and the figures need the room.
    const bool named = width() >= 1150;
    m_names->setVisible(named && !m_switcher);
    if (m_switcher)
        m_switcher->setFixedWidth(named ? std::clamp(112 + (width() - 1150) / 5, 112, 200) : 30);
    const bool roomy = width() >= 1560;
    for (auto* button : m_views->buttons())
        button->setFixedWidth(widthOf(button->text(), TextStyle::Strong) + (width() >= 1440 ? 22 : 14));
    m_search->setText(roomy ? tr("Find anything   Ctrl+K") : QString());
    m_search->setFixedWidth(roomy ? 190 : m_search->height());
    setVariant(m_search, roomy ? Variant::Plain : Variant::Quiet);
}

void TopBar::addName(QBoxLayout* row, const QString& city)
{
    m_names = new QWidget;
    auto* lines = new QVBoxLayout(m_names);
    lines->setContentsMargins(0, 0, 16, 0);
    lines->setSpacing(0);
    lines->addStretch();
    auto* name = new Label(tr("Tiffin"), TextStyle::Title);
    auto* place = mutedLabel(city, TextStyle::Caption);
    name->setFixedHeight(20);
    place->setObjectName("cityOnShow");
    place->setFixedHeight(15);
    place->setMaximumWidth(100);
    lines->addWidget(name);
    lines->addWidget(place);
    lines->addStretch();
    row->addSpacing(logoSide + 9);
    row->addWidget(m_names);
}

void TopBar::addViews(QBoxLayout* row)
{
    for (int index = 0; index < std::ssize(namesOf<View>()); ++index) {
        const auto view = static_cast<View>(index);
        auto* button = new QPushButton(titleOf(view));
        button->setObjectName(QString::fromStdString(nameOf(view)) + "View");
        button->setCheckable(true);
        button->setFont(fontOf(TextStyle::Strong));
        button->setFixedHeight(32);
        button->setStyleSheet("padding: 0;");
        button->setToolTip(keyOf(view).toString(QKeySequence::NativeText));
        setVariant(button, Variant::Segment);
        m_views->addButton(button, index);
        row->addWidget(button);
    }
    connect(m_views, &QButtonGroup::idClicked, this,
            [this](int index) { emit viewAsked(static_cast<View>(index)); });
}

void TopBar::addTools(QBoxLayout* row, const QStringList& notes)
{
    auto* look = makeIconButton("theme", Icon::Sun, tr("Switch between dark and light (Ctrl+T)"));
    const auto showOtherTheme = [look] {
        look->setIcon(themedIcon(theme().kind == ThemeKind::Dark ? Icon::Sun : Icon::Moon));
    };
    showOtherTheme();
    onThemeChange(look, showOtherTheme);
    connect(look, &QPushButton::clicked, this, &TopBar::themeAsked);
    row->addSpacing(12);
    row->addWidget(makeRule(Qt::Vertical));
    row->addSpacing(6);
    if (!notes.isEmpty()) {
        auto* about = makeIconButton("notes", Icon::Info, tr("About this city"));
        about->setToolTip(plainToolTip(notes.join('\n')));
        connect(about, &QPushButton::clicked, about, [about] {
            QToolTip::showText(about->mapToGlobal(about->rect().bottomLeft()), about->toolTip(), about);
        });
        row->addWidget(about);
    }
    row->addWidget(look);
}

} // namespace tiffin::ui
