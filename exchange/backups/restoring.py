"""A new installation takes a backup from its first page."""

from django import forms
from django.contrib import messages
from django.core.files.uploadedfile import UploadedFile
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from accounts.access import for_anyone, writes_by_itself
from accounts.forms import OwnerForm
from accounts.models import User
from accounts.origins import is_from_this_machine
from accounts.owner import must_be_the_host
from exchange.keeping.backups import restore_upload
from pages.forms import Form, posted
from pages.responses import form_page


class RestoreForm(Form):
    backup = forms.FileField(
        label="The backup",
        help_text="The .zip file, as it is. Up to 500 MB.",
        widget=forms.FileInput({"accept": ".zip,application/zip"}),
    )
    token = OwnerForm.base_fields["token"]


@for_anyone
@writes_by_itself
def restore(request: HttpRequest) -> HttpResponse:
    """It needs no one-time key: a form that is sent again finds the accounts that it brought."""
    if User.objects.exists():
        messages.info(request, "This server has accounts now, so it takes no further backup.")
        return redirect("home" if request.user.is_authenticated else "login")

    def load(backup: UploadedFile, token: str = "") -> None:
        must_be_the_host(request, token)
        restore_upload(backup, str(backup.name))
        messages.success(request, "Everything is restored. Sign in as you did before.")

    initial = {"token": request.GET.get("token")}
    form = RestoreForm(posted(request), request.FILES or None, initial=initial)
    if is_from_this_machine(request):
        del form.fields["token"]
    return form_page(
        request,
        form,
        load,
        title="Restore a backup",
        intro="It brings back every account and campaign. A large one takes a few minutes.",
        button="Restore the backup",
        back=reverse("setup"),
        then=lambda _: reverse("login"),
    )
