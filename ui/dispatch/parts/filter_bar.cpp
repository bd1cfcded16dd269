#include "ui/dispatch/parts/filter_bar.h"

#include "ui/widgets/icons.h"

#include <QComboBox>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListView>

namespace tiffin::ui {

FilterBar::FilterBar(const char* name, const QString& placeholder, bool singleLine, QWidget* parent)
    : QWidget(parent), m_grid(new QGridLayout(this)), m_text(new QLineEdit), m_singleLine(singleLine)
{
    m_text->setObjectName(name);
    m_text->setPlaceholderText(placeholder);
    m_text->setAccessibleName(placeholder);
    m_text->setFont(fontOf(TextStyle::Small));
    m_text->setMaxLength(100);
    m_text->addAction(themedIcon(Icon::Filter), QLineEdit::LeadingPosition);
    m_grid->setContentsMargins(10, 2, 10, 4);
    m_grid->setSpacing(4);
    m_grid->addWidget(m_text, 0, 0, 1, singleLine ? 1 : 2);
    setFocusProxy(m_text);
    connect(m_text, &QLineEdit::textEdited, this, &FilterBar::changed);
    hide();
}

QComboBox* FilterBar::addChoice(const char* name, const QString& any, std::function<Options()> options)
{
    auto* choice = new QComboBox(this);
    choice->setObjectName(name);
    choice->setAccessibleName(any);
    choice->setFont(fontOf(TextStyle::Small));
    choice->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    choice->view()->setMinimumWidth(200);
    choice->addItem(any);
    connect(choice, &QComboBox::currentIndexChanged, this, &FilterBar::changed);
    m_choices.emplace_back(choice, std::move(options));
    return choice;
}

void FilterBar::open()
{
    if (isHidden()) {
        int place = 0;
        for (const auto& [choice, options] : m_choices) {
            const auto any = choice->itemText(0);
            const QSignalBlocker quiet(choice);
            choice->clear();
            choice->addItem(any);
            for (const auto& [words, value] : options())
                choice->addItem(words, value);
            choice->setVisible(choice->count() > 1);
            m_grid->removeWidget(choice);
            if (choice->count() == 1)
                continue;
            const int column = m_singleLine ? place + 1 : place % 2;
            m_grid->addWidget(choice, m_singleLine ? 0 : 1 + place / 2, column);
            m_grid->setColumnStretch(column, 1);
            ++place;
        }
        m_grid->setColumnStretch(0, 1);
        m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        show();
        emit changed();
    }
    m_text->setFocus();
    m_text->selectAll();
}

void FilterBar::dismiss()
{
    m_text->clear();
    for (const auto& [choice, options] : m_choices)
        choice->setCurrentIndex(0);
    emit left();
    hide();
    emit changed();
}

QString FilterBar::text() const
{
    return m_text->text().trimmed();
}

std::optional<qint64> FilterBar::valueOf(const QComboBox* choice)
{
    return choice->currentIndex() > 0 ? std::optional(choice->currentData().toLongLong()) : std::nullopt;
}

bool FilterBar::narrows() const
{
    return !text().isEmpty() || std::ranges::any_of(m_choices, [](const auto& choice) {
        return choice.first->currentIndex() > 0;
    });
}

void FilterBar::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Escape)
        dismiss();
    else if (key == Qt::Key_Down || key == Qt::Key_Return || key == Qt::Key_Enter)
        emit left();
    else
        event->ignore();
}

} // namespace tiffin::ui
