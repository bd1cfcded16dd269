#include "ui/printing/slip_actions.h"

#include "core/local_text.h"
#include "protocol/printing.h"
#include "ui/printing/slip_painting.h"
#include "ui/widgets/toast.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace tiffin::ui {
namespace {

struct SlipActionText {
    Q_DECLARE_TR_FUNCTIONS(SlipActions)
};

Toast& toastOn(QWidget* screen)
{
    auto* toast = screen->findChild<Toast*>({}, Qt::FindDirectChildrenOnly);
    return toast ? *toast : *new Toast(screen);
}

template <Message M>
void queueSlip(Client& client, const Actor& actor, M command, QWidget* screen,
               const std::function<void()>& save)
{
    client.send(actor, std::move(command), screen, [&client, screen, save](const Result<PrintJob>& job) {
        auto& toast = toastOn(screen);
        if (!job && job.error().code == ErrorCode::NotFound)
            return toast.offer(job.error().message, SlipActionText::tr("Save as PDF"), save);
        if (!job)
            return toast.refuse(job.error());
        const auto* printer = client.view().rows<Printer>().find(job->printerId);
        const auto name = printer ? printer->name : QString();
        if (printer && printer->fault)
            toast.tell(SlipActionText::tr("It waits for %1, which has stopped.").arg(name), Tone::Warning);
        else
            toast.tell(SlipActionText::tr("Queued for %1.").arg(name));
    });
}

} // namespace

void printSlip(Client& client, const Actor& actor, const SlipSubject& subject, QWidget* screen)
{
    const auto save = [&client, actor, subject, screen] { saveSlipAsPdf(client, actor, subject, screen); };
    if (subject.orderId)
        queueSlip(client, actor, PrintReceipt{*subject.orderId}, screen, save);
    else if (subject.billId)
        queueSlip(client, actor, PrintBill{*subject.billId}, screen, save);
    else
        queueSlip(client, actor, PrintTickets{subject.ticketIds}, screen, save);
}

void saveSlipAsPdf(Client& client, const Actor& actor, const SlipSubject& subject, QWidget* screen)
{
    const auto save = [screen](const Result<Slip>& slip) {
        slip ? saveSlipAsPdf(*slip, screen) : toastOn(screen).refuse(slip.error());
    };
    if (subject.orderId)
        client.send(actor, GetReceiptSlip{*subject.orderId}, screen, save);
    else if (subject.billId)
        client.send(actor, GetBillSlip{*subject.billId}, screen, save);
    else
        client.send(actor, GetTicketSlip{subject.ticketIds}, screen, save);
}

void printReport(Client& client, const Actor& actor, RestaurantId restaurant, const Slip& report,
                 QWidget* screen)
{
    queueSlip(client, actor, PrintReport{restaurant, report}, screen,
              [report, screen] { saveSlipAsPdf(report, screen); });
}

void saveSlipAsPdf(const Slip& slip, QWidget* screen)
{
    static const QRegularExpression unfitForNames("[^\\w +-]",
                                                  QRegularExpression::UseUnicodePropertiesOption);
    auto* dialog = new QFileDialog(screen, SlipActionText::tr("Save as PDF"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(SlipActionText::tr("PDF (*.pdf)"));
    dialog->setDefaultSuffix("pdf");
    dialog->selectFile(withoutDirectionMarks(slip.title).remove(unfitForNames) + ".pdf");
    QObject::connect(dialog, &QFileDialog::fileSelected, screen, [slip, screen](const QString& path) {
        if (const auto written = writeSlipPdf(slip, path); !written)
            return toastOn(screen).refuse(written.error());
        toastOn(screen).tell(SlipActionText::tr("Saved as %1.").arg(QFileInfo(path).fileName()));
    });
    dialog->open();
}

} // namespace tiffin::ui
