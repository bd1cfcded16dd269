#include "ui/widgets/reason_dialog.h"

#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLineEdit>
#include <QPushButton>
#include <QRadioButton>

namespace tiffin::ui {

namespace {

std::vector<EndReason> reasonsFor(Status to)
{
    using enum EndReason;
    if (to == Status::Rejected)
        return {TooBusy, OutOfStock, Closing, Duplicate, Other};
    if (to == Status::Failed)
        return {CustomerAbsent, WrongAddress, Damaged, Other};
    return {CustomerRequest, OutOfStock, TooBusy, NoCourier, Duplicate, Other};
}

} // namespace

ReasonDialog::ReasonDialog(Status to, const QString& orders, QWidget* parent) : Dialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Wording::move(to));
    setMinimumWidth(400);
    const auto question = to == Status::Rejected ? tr("Why reject %1?")
                          : to == Status::Failed ? tr("Why could %1 not be delivered?")
                                                 : tr("Why cancel %1?");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 18, 20, 18);
    column->setSpacing(12);
    auto* title = new Label(question.arg(orders), TextStyle::Title);
    title->setWordWrap(true);
    column->addWidget(title);

    auto* reasons = new QButtonGroup(this);
    auto* choices = new QVBoxLayout;
    choices->setSpacing(2);
    for (const auto reason : reasonsFor(to)) {
        auto* choice = new QRadioButton(Wording::of(reason));
        reasons->addButton(choice, static_cast<int>(reason));
        choices->addWidget(choice);
    }
    column->addLayout(choices);

    auto* note = new QLineEdit;
    note->setPlaceholderText(tr("Add a note (optional)"));
    note->setAccessibleName(tr("Note"));
    note->setMaxLength(200);
    column->addWidget(note);

    auto* back = new QPushButton(tr("Go back"));
    auto* confirm = new QPushButton(Wording::move(to));
    confirm->setObjectName("confirm");
    setVariant(confirm, Variant::Danger);
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(back);
    buttons->addWidget(confirm);
    column->addLayout(buttons);

    confirm->setDefault(true);
    reasons->buttons().constFirst()->setChecked(true);
    reasons->buttons().constFirst()->setFocus();
    connect(back, &QPushButton::clicked, this, &QDialog::reject);
    connect(confirm, &QPushButton::clicked, this, [this, reasons, note] {
        emit reasonGiven(static_cast<EndReason>(reasons->checkedId()), note->text().trimmed());
        accept();
    });
}

void ReasonDialog::addDetail(QWidget* detail)
{
    static_cast<QBoxLayout*>(layout())->insertWidget(1, detail);
}

} // namespace tiffin::ui
