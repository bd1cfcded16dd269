#include "ui/forms/form_dialog.h"

#include "ui/widgets/label.h"
#include "ui/widgets/spoken.h"
#include "ui/widgets/tab_order.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QScreen>
#include <QScrollArea>

namespace tiffin::ui {

namespace {

constexpr int dialogMargin = 20;

Label* dialogText(const QString& text, TextStyle style)
{
    auto* label = new Label(text, style);
    label->setWordWrap(true);
    label->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    return label;
}

} // namespace

QScrollArea* scrollingAround(QWidget* form)
{
    form->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    auto* scroll = new QScrollArea;
    scroll->setWidget(form);
    scroll->setWidgetResizable(true);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll->setMinimumHeight(1);
    scroll->viewport()->setAutoFillBackground(false);
    form->setAutoFillBackground(false);
    return scroll;
}

FormDialog::FormDialog(const QString& title, const QString& verb, QWidget* parent)
    : Dialog(parent),
      m_form(new Form),
      m_scroll(scrollingAround(m_form)),
      m_body(new QHBoxLayout),
      m_refusal(dialogText({}, TextStyle::Body)),
      m_buttons(new QHBoxLayout),
      m_primary(new QPushButton(verb)),
      m_cancel(new QPushButton(tr("Cancel")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    setMinimumWidth(520);
    m_refusal->setObjectName("refusal");
    m_refusal->setTone(Tone::Danger);
    m_refusal->hide();
    m_primary->setObjectName("confirm");
    m_cancel->setObjectName("cancel");
    setVariant(m_primary, Variant::Primary);
    m_buttons->setContentsMargins(dialogMargin, 0, dialogMargin, 0);
    m_buttons->setSpacing(8);
    m_buttons->addStretch();
    m_buttons->addWidget(m_cancel);
    m_buttons->addWidget(m_primary);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(1, 18, 1, 18);
    column->setSpacing(14);
    column->addWidget(dialogText(title, TextStyle::Title));
    m_body->setSpacing(0);
    m_body->addWidget(m_scroll, 1);
    column->addLayout(m_body, 1);
    column->addWidget(m_refusal);
    column->addLayout(m_buttons);

    m_primary->setDefault(true);
    m_form->installEventFilter(this);
    connect(m_cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_primary, &QPushButton::clicked, this, &FormDialog::submit);
}

QPushButton* FormDialog::addButton(const QString& text)
{
    auto* button = new QPushButton(text);
    m_buttons->insertWidget(m_buttons->count() - 3, button);
    return button;
}

QPushButton* FormDialog::addButton(const char* name, const QString& text, Icon icon)
{
    auto* button = addButton(text);
    button->setObjectName(name);
    button->setIcon(themedIcon(icon));
    return button;
}

void FormDialog::setAside(QWidget* widget, int width)
{
    widget->setFixedWidth(width);
    m_body->addWidget(widget);
    tabLastTo(widget);
    m_body->addSpacing(dialogMargin);
    m_asideWidth = width + dialogMargin;
    setMinimumWidth(minimumWidth() + m_asideWidth);
}

Label* FormDialog::addParagraph(const QString& text)
{
    auto* paragraph = new Label(text);
    paragraph->setWordWrap(true);
    m_form->addWide(paragraph);
    return paragraph;
}

void FormDialog::setBusy(bool busy)
{
    // Not by disabling the button, which would send the keyboard's focus elsewhere.
    m_busy = busy;
    setCursor(busy ? Qt::BusyCursor : Qt::ArrowCursor);
}

void FormDialog::refuse(const QString& message)
{
    m_refusal->setText(message);
    m_refusal->setHidden(message.isEmpty());
    announce(this, message);
    growToFit();
}

QString FormDialog::refusal() const
{
    return m_refusal->text();
}

QSize FormDialog::sizeHint() const
{
    // A scroll area asks for a size of its own choosing, so the form's is put in its place.
    constexpr int roomForFrame = 48;
    const int wide = isVisible() ? width() : minimumWidth();
    const int formHeight = m_form->hasHeightForWidth() ? m_form->heightForWidth(wide - m_asideWidth - 2)
                                                       : m_form->sizeHint().height();
    const int rest = layout()->totalHeightForWidth(wide) - m_body->sizeHint().height();
    return {wide, std::min(rest + std::max(formHeight, m_form->minimumHeight()),
                           screen()->availableGeometry().height() - roomForFrame)};
}

void FormDialog::setVisible(bool visible)
{
    // Left to itself, Qt keeps a new window within two thirds of the screen.
    if (visible && !testAttribute(Qt::WA_Resized)) {
        ensurePolished();
        resize(sizeHint());
    }
    // The buttons were made before the fields, so they come first in the focus chain.
    if (const auto fields = tabStopsOf(*m_form); visible && !focusWidget() && !fields.isEmpty())
        fields.front()->setFocus();
    QDialog::setVisible(visible);
}

bool FormDialog::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == m_form && event->type() == QEvent::LayoutRequest)
        QMetaObject::invokeMethod(this, &FormDialog::growToFit, Qt::QueuedConnection);
    return QDialog::eventFilter(watched, event);
}

void FormDialog::submit()
{
    if (m_busy)
        return;
    m_form->clearErrors();
    refuse({});
    emit submitted();
    if (m_form->hasErrors() && m_form->isAncestorOf(focusWidget()))
        m_scroll->ensureWidgetVisible(focusWidget());
}

void FormDialog::growToFit()
{
    if (!isVisible())
        return;
    resize(width(), std::max(height(), sizeHint().height()));
    const int lowest = screen()->availableGeometry().bottom() - frameGeometry().height();
    if (y() > lowest)
        move(x(), std::max(screen()->availableGeometry().top(), lowest));
    if (m_form->isAncestorOf(focusWidget()))
        m_scroll->ensureWidgetVisible(focusWidget());
}

ConfirmDialog::ConfirmDialog(const QString& question, const QString& consequences, const QString& verb,
                             QWidget* parent)
    : FormDialog(question, verb, parent)
{
    setMinimumWidth(440);
    addParagraph(consequences);
    setVariant(&primaryButton(), Variant::Danger);
    cancelButton().setDefault(true);
    cancelButton().setFocus();
}

} // namespace tiffin::ui
